import pytest

from opwright_runtime._models import planning


@pytest.fixture
def plans(monkeypatch):
    """Grows by one for each plan that is made."""
    made, planned = [], planning.planned
    monkeypatch.setattr(planning, "planned", lambda *given: made.append(given) or planned(*given))
    return made
