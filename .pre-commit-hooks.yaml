- id: opwright-check
  name: opwright check
  description: Report every problem in the op specs.
  entry: opwright check
  language: python
  files: \.(ya?ml|py)$
  pass_filenames: false
- id: opwright-drift
  name: opwright generate --check
  description: Fail if the generated package is out of date.
  entry: opwright generate --check
  language: python
  always_run: true
  pass_filenames: false
