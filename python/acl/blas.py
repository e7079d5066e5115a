"""Matrix products: the aclblas functions."""

from acl._values import lacking
from acl.generated.blas import *  # noqa: F403

TYPE_CHECKING = False
if not TYPE_CHECKING:
    __getattr__ = lacking(__name__)
