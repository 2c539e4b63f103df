"""From MindSpore's op_declare C++ to drafts of specs."""
