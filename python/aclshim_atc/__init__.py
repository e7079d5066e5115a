"""atc: converts ONNX, TensorFlow and Caffe models to acl-shim's own format."""
