"""What each operator should give, by PyTorch. Each family of acl_shim/ops has a file or a folder.

The stored cases (make_cases.py) and the random ones (differential/) both come from here.
support/entries.py says what an entry holds.
"""

import importlib
import os
import pkgutil

# PyTorch's vector code differs from one processor to the next, and from its own scalar tails.
os.environ["ATEN_CPU_CAPABILITY"] = "default"
os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"

for module in pkgutil.walk_packages(__path__, f"{__name__}."):
    importlib.import_module(module.name)
