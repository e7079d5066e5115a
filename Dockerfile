# An image that builds and runs ACL programs:
#   docker build -t acl-shim .
#   docker run --rm --gpus all acl-shim aclshim doctor
# Ascend C kernels need nvcc, which comes with --build-arg FLAVOUR=devel.
ARG FLAVOUR=runtime

FROM nvidia/cuda:12.8.1-devel-ubuntu22.04 AS build
COPY . /src
RUN /src/scripts/release.sh

# This image has cuBLAS, which the package leaves out.
FROM nvidia/cuda:12.8.1-${FLAVOUR}-ubuntu22.04
COPY --from=build /src/build-release/packages/*.deb /tmp/
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
        /tmp/acl-shim_*.deb ca-certificates cmake g++ git libavcodec58 make ninja-build pkg-config \
        python3-pip \
    && python3 -m pip install --no-cache-dir onnx \
    && rm -rf /tmp/*.deb /var/lib/apt/lists/*

# Where GKE mounts the driver. NVIDIA's image leaves it off the paths.
ENV PATH=$PATH:/usr/local/nvidia/bin
ENV LD_LIBRARY_PATH=$LD_LIBRARY_PATH:/usr/local/nvidia/lib64

# What set_env.sh sets. A CI service that replaces the entry point keeps these.
ENV ASCEND_CUSTOM_PATH=/opt/acl-shim
ENV ASCEND_TOOLKIT_HOME=$ASCEND_CUSTOM_PATH/ascend-toolkit/latest
ENV ASCEND_HOME_PATH=$ASCEND_TOOLKIT_HOME
ENV ASCEND_HOME=$ASCEND_TOOLKIT_HOME
ENV ASCEND_HOME_DIR=$ASCEND_TOOLKIT_HOME
ENV ASCEND_INSTALL_PATH=$ASCEND_TOOLKIT_HOME
ENV ASCEND_OPP_PATH=$ASCEND_TOOLKIT_HOME/opp
ENV ASCENDC_CMAKE_DIR=$ASCEND_TOOLKIT_HOME/tools/tikcpp/ascendc_kernel_cmake
ENV SOC_VERSION=Ascend910B3
ENV DDK_PATH=$ASCEND_TOOLKIT_HOME
ENV INSTALL_DIR=$ASCEND_TOOLKIT_HOME
ENV NPU_HOST_LIB=$ASCEND_TOOLKIT_HOME/lib64
ENV PATH=$ASCEND_TOOLKIT_HOME/bin:$PATH
ENV LD_LIBRARY_PATH=$ASCEND_TOOLKIT_HOME/lib64:$LD_LIBRARY_PATH
ENV CMAKE_PREFIX_PATH=$ASCEND_TOOLKIT_HOME
ENV PKG_CONFIG_PATH=$ASCEND_TOOLKIT_HOME/lib64/pkgconfig
ENV PYTHONPATH=$ASCEND_TOOLKIT_HOME/python/site-packages

# A container that was started without its GPU must fail, and not pass on the CPU.
ENV ACL_SHIM_DEVICE=cuda
CMD ["bash"]
