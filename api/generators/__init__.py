"""The parts of api/generate.py."""
