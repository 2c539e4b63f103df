"""Support code for generated op libraries. Everything here is private: import the library instead."""
