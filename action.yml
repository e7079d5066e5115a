name: Set up acl-shim
description: Installs acl-shim and exports its environment, so that ACL programs build and run on an NVIDIA GPU.

inputs:
  device:
    description: ACL_SHIM_DEVICE for the later steps. cuda fails without a usable GPU, auto falls back to the CPU, and cpu uses no GPU.
    default: cuda
  version:
    description: A release, such as 0.1.0, or "source" to build the action's own checkout. By default, the release that the action's tag names, or else "source".
    default: ""
  package:
    description: The path or URL of a .tar.gz package, to install instead of a release.
    default: ""
  cmake-options:
    description: Options for a build from source, one on each line.
    default: ""
  doctor:
    description: Whether to run aclshim doctor, and fail if it finds a problem.
    default: "true"

outputs:
  root:
    description: The installed toolkit, which ASCEND_TOOLKIT_HOME names too.
    value: ${{ steps.install.outputs.root }}

runs:
  using: composite
  steps:
    - id: install
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/scripts/action.sh"
      env:
        INPUT_DEVICE: ${{ inputs.device }}
        INPUT_VERSION: ${{ inputs.version }}
        INPUT_PACKAGE: ${{ inputs.package }}
        INPUT_CMAKE_OPTIONS: ${{ inputs.cmake-options }}
        INPUT_DOCTOR: ${{ inputs.doctor }}
        ACTION_REPOSITORY: ${{ github.action_repository || github.repository }}
        ACTION_REF: ${{ github.action_ref }}
