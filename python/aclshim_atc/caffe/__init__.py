from aclshim_atc.errors import Refusal
from aclshim_atc.flags import Options
from aclshim_atc.network import Network


def load(options: Options) -> Network:
    raise Refusal(f"--framework={options.framework} is not supported")
