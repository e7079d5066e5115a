# Written by api/generate.py from the tables in api/. Do not edit.
