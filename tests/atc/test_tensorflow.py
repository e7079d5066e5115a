"""Frozen TensorFlow graphs, against TensorFlow."""

import json
import unittest

import harness
import numpy as np
import pictures
import tensorflow
from cases import NHWC, Case

tf = tensorflow.compat.v1


class TensorFlow(Case):
    def setUp(self):
        super().setUp()
        self.graph = tf.Graph()
        with self.graph.as_default():
            x = tf.placeholder(tf.float32, [None, 16, 12, 3], "net/input")
            x = tf.nn.conv2d(x, self.normal(3, 3, 3, 8) / 5, 2, "SAME")
            statistics = self.normal(8), 1 + abs(self.normal(8))
            x, _, _ = tf.nn.fused_batch_norm(
                x, self.normal(8), self.normal(8), *statistics, is_training=False
            )
            x = tf.nn.relu6(x, "net/features")
            x += tf.nn.depthwise_conv2d(x, self.normal(3, 3, 8, 1) / 3, [1] * 4, "SAME")
            x = tf.nn.avg_pool(tf.nn.max_pool(x, 3, 2, "SAME"), 2, 1, "SAME")
            x = tf.nn.bias_add(tf.reduce_mean(x, [1, 2]) @ (self.normal(8, 5) / 4), self.normal(5))
            tf.nn.top_k(tf.nn.softmax(x, name="prob"), 2, name="best")

    def save(self):
        graph = self.graph.as_graph_def(add_shapes=True)
        return self.file("net.pb", graph.SerializeToString())

    def check(self, model, given, x, **gear):
        with tf.Session(graph=self.graph) as session:
            expected = session.run([port.name for port in model.outputs], {"net/input:0": x})
        for actual, wanted in zip(model.run([given], **gear), expected, strict=True):
            self.assertEqual(actual.dtype, wanted.dtype)
            self.assert_close(actual, wanted)

    def test_the_names_and_the_outputs_are_tensorflows(self):
        model = self.load(self.save(), "--framework=3", "--input_shape=net/input:2,16,12,3")
        self.assertEqual(model.inputs[0][:4], ("net/input", np.float32, NHWC, (2, 16, 12, 3)))
        self.assertEqual([port.name for port in model.outputs], ["best:0", "best:1"])
        x = self.normal(2, 16, 12, 3)
        self.check(model, x, x)

    def test_aipp_with_gears_and_an_inner_node(self):
        colour = pictures.FULL_RANGE_TO_RGB
        keys = "src_image_size_w: 16 src_image_size_h: 20 crop: true load_start_pos_h: 2\n"
        keys += pictures.colour_keys(*colour) + pictures.numbered("min_chn", [127.5] * 3)
        keys += pictures.numbered("var_reci_chn", [1 / 128] * 3)
        model = self.load(
            self.save(),
            "--framework=3",
            f"--insert_op_conf={self.file('aipp.cfg', pictures.static('YUV420SP_U8', keys))}",
            "--input_shape=net/input:-1,16,12,3",
            "--dynamic_batch_size=1,3",
            "--out_nodes=prob:0;net/features:0",
        )
        for batch in (1, 3):
            packed, yuv = pictures.random_nv12(self.random, batch, 20, 16)
            x = (pictures.convert_colour(yuv[:, 2:18, :12], *colour) - 127.5) / 128
            self.check(model, packed, x, batch=batch)

    def test_input_shape_replaces_the_graphs(self):
        flags = "--framework=3", "--input_shape=net/input:1,-1,-1,3", "--dynamic_image_size=7,9;8,4"
        model = self.load(self.save(), *flags, "--out_nodes=net/features:0")
        self.graph = tf.Graph()
        with self.graph.as_default():
            graph = tf.GraphDef.FromString((self.folder / "net.pb").read_bytes())
            graph.node[0].attr["shape"].shape.CopyFrom(tf.TensorShape([None] * 4).as_proto())
            for node in graph.node:
                node.attr.pop("_output_shapes", None)
            tf.import_graph_def(graph, name="")
        for size in ((7, 9), (8, 4)):
            x = self.normal(1, *size, 3)
            self.check(model, x, x, image=size)

    def test_what_tf2onnx_alone_gets_wrong(self):
        self.graph = tf.Graph()
        with self.graph.as_default():
            x = tf.placeholder(tf.float32, [2, 4, 4, 1], "net/input")
            whole = tf.cast(x * 5, tf.int32)
            for y in [
                *(whole // 3, whole % 3, whole // -3, x // 0.7, x % 0.7),
                tf.one_hot(whole, 3, 5.0, -1.0, axis=0),
                tf.where(x > 0, tf.log(x), x),
                tf.where_v2(x > 0, tf.sqrt(x), 1.0),
                tf.scatter_nd([[1], [1]], x, [3, 4, 4, 1]),
                tf.pad(x, [[0, 0], [2, 1], [1, 1], [0, 0]], "SYMMETRIC"),
                tf.image.resize_bicubic(x, [8, 16]),
                tf.image.resize_bicubic(x, [8, 16], half_pixel_centers=True),
            ]:
                tf.identity(y, "y")
        given = self.normal(2, 4, 4, 1)
        self.check(self.load(self.save(), "--framework=3"), given, given)
        with self.graph.as_default():
            tf.image.resize_area(x, [2, 2])
            tf.image.crop_and_resize(x, [[0, 0, 1, 1]], [0], [3, 3], "nearest")
            tf.image.adjust_saturation(tf.concat([x] * 3, 3), 0.5)
        refused = "ResizeArea '", "CropAndResize '", "AdjustSaturation '"
        self.assert_refused(self.save(), ["--framework=3"], *refused)

    def test_mode_1_lists_the_nodes_without_their_weights(self):
        path = self.folder / "net.json"
        harness.atc("--mode=1", f"--om={self.save()}", f"--json={path}", "--framework=3")
        self.assertEqual(json.loads(path.read_text())["node"][0]["name"], "net/input")
        self.assertNotIn("tensor_content", path.read_text())

    def test_what_is_refused_is_named(self):
        flags = ["--framework=3", "--input_shape=net/input:1,16,12,3"]
        self.assert_refused(
            self.save(), [*flags, "--out_nodes=prob:1;absent:0"], "no output 1", "absent"
        )
        self.assert_refused(self.file("text.pb", "node {}"), flags, "not a frozen GraphDef")
        with self.graph.as_default():
            prob = self.graph.get_tensor_by_name("prob:0")
            tf.math.digamma(tf.math.lgamma(prob, "one"), "two")
        self.assert_refused(self.save(), flags, "Lgamma 'one'", "Digamma 'two'")
        with self.graph.as_default():
            tf.add(prob, tf.Variable(1.0, name="loose"), "total")
        self.assert_refused(self.save(), [*flags, "--out_nodes=total:0"], "expected a frozen graph")


if __name__ == "__main__":
    unittest.main()
