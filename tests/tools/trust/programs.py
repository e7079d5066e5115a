"""Small ACL programs. Each gives the results that it reads back, by name."""

import torch
from operands import Out, Scalar

ROWS, WIDTH, VOCABULARY = 24, 64, 151_936


class Program:
    """`bug` names a mistake for the program to make."""

    def __init__(self, machine, dtype, scale, seed, bug=None):
        self.machine, self.run = machine, machine.run
        self.dtype, self.scale, self.bug = dtype, scale, bug
        self.host_random = torch.Generator().manual_seed(seed)

    def normal(self, scale, *shape, mean=0):
        values = torch.randn(shape, generator=self.host_random, dtype=torch.float64) * scale
        return self.machine.upload((values + mean).to(self.dtype))

    def out(self, *shape, dtype=None):
        return Out(self.machine.empty(dtype or self.dtype, *shape))

    def like(self, name, x, *more):
        return self.run(name, x, *more, self.out(*x.shape))

    def matmul(self, a, b, cube_math_type=0):
        return self.run("Matmul", a, b, self.out(a.shape[0], b.shape[1]), cube_math_type)

    def layer_norm(self, x, eps=1e-5):
        weight, bias = self.normal(1, WIDTH), self.normal(0.1, WIDTH)
        out = self.out(*x.shape)
        return self.run("LayerNorm", x, [WIDTH], weight, bias, eps, out, None, None)

    def results(self, **tensors):
        return {name: self.machine.download(tensor) for name, tensor in tensors.items()}

    def classifier(self, cube_math_type=0):
        x = self.normal(self.scale * (1.25 if self.bug == "scaled upload" else 1), ROWS, WIDTH)
        x = self.matmul(x, self.normal(WIDTH**-0.5, WIDTH, WIDTH), cube_math_type)
        alpha = Scalar(0.5 if self.bug == "another argument" else 1)
        x = self.like("Gelu", self.like("Add", x, self.normal(self.scale, WIDTH), alpha))
        x = self.layer_norm(x)
        if self.bug != "missing call":
            x = self.like("Tanh", x)
        scores = self.like("Softmax", self.matmul(x, self.normal(0.3, WIDTH, ROWS)), 1)
        labels = self.run("ArgMax", scores, 1, False, self.out(ROWS, dtype=torch.int64))
        return self.results(scores=scores, labels=labels)

    def reduced_classifier(self):
        return self.classifier(cube_math_type=1)

    def transformer(self):
        x = self.normal(self.scale, ROWS, WIDTH)
        for _ in range(3):
            y = self.run("RmsNorm", x, self.normal(1, WIDTH), 1e-6, self.out(*x.shape), None)
            q, k, v = (self.matmul(y, self.normal(WIDTH**-0.5, WIDTH, WIDTH)) for _ in range(3))
            scores = self.like("Muls", self.matmul(q, k.t()), Scalar(WIDTH**-0.5))
            y = self.like("Silu", self.matmul(self.like("Softmax", scores, 1), v))
            x = self.like("Add", x, y, Scalar(1))
        return self.results(hidden=x)

    def sampler(self):
        logits = self.like("Muls", self.normal(1, 1, VOCABULARY), Scalar(min(self.scale, 2)))
        chances = self.like("Softmax", logits, 1)
        tops = (self.out(1, 40), self.out(1, 40, dtype=torch.int64))
        values, tokens = self.run("Topk", logits, 40, 1, True, True, *tops)
        return self.results(
            chances=chances, tokens=tokens, sums=self.like("Cumsum", values, 1, self.dtype)
        )

    def gradients(self):
        target, guess = self.normal(self.scale, ROWS, WIDTH), self.normal(self.scale, ROWS, WIDTH)
        error = self.like("Sub", guess, target, Scalar(1))
        gradient = self.like("Mul", error, self.normal(1, ROWS, WIDTH))
        of_bias = self.run("ReduceSum", gradient, [0], False, self.dtype, self.out(WIDTH))
        mean = self.run("Mean", gradient, [1], False, self.dtype, self.out(ROWS))
        ratio = self.like("Div", gradient, self.normal(1, ROWS, WIDTH))
        return self.results(gradient=gradient, of_bias=of_bias, mean=mean, ratio=ratio)

    def vision(self):
        image, weight = self.normal(self.scale, 1, 3, 12, 12), self.normal(0.2, 8, 3, 3, 3)
        geometry = ([1, 1], [1, 1], [1, 1], False, [0, 0], 1)
        bias, out = self.normal(self.scale, 8), self.out(1, 8, 12, 12)
        x = self.like("Relu", self.run("Convolution", image, weight, bias, *geometry, out, 0))
        ordered = (self.out(*x.shape), self.out(*x.shape, dtype=torch.int64))
        values, places = self.run("Sort", x, True, 3, False, *ordered)
        levels = self.run("Cast", values, torch.int32, self.out(*x.shape, dtype=torch.int32))
        return self.results(places=places, levels=levels)

    def random_network(self):
        def drawn(std, seed):
            out = self.out(WIDTH, WIDTH)
            return self.run("InplaceNormal", out, 0.0, std, seed, 0)

        first, second = drawn(WIDTH**-0.5, 1), drawn(WIDTH**-0.5, 2)
        x = self.run("InplaceUniform", self.out(WIDTH, WIDTH), -self.scale, self.scale, 3, 0)
        order = self.run("Randperm", WIDTH, 4, 0, self.out(WIDTH, dtype=torch.int64))
        x = self.matmul(self.like("IndexSelect", x, 0, order), first)
        x = self.layer_norm(self.like("Gelu", x))
        second = {"transposed view": second.t(), "other weights": first}.get(self.bug, second)
        return self.results(y=self.matmul(x, second))

    def model(self):
        x, weight = self.normal(self.scale, ROWS, WIDTH), self.normal(WIDTH**-0.5, WIDTH, WIDTH)
        with self.machine.capture() as model:
            y = self.like("Tanh", self.matmul(x, weight))
        if self.bug == "model never runs":
            return self.results(unrelated=self.like("Relu", x))
        self.machine.execute(model, y)
        return self.results(unrelated=x) if self.bug == "unrelated read" else self.results(y=y)

    def uneven(self):
        """Rows and columns of very different sizes, and terms that cancel."""
        sizes = torch.ones(WIDTH, 1)
        sizes[0], sizes[-ROWS:] = 30, 1e-3 if self.dtype.itemsize == 2 else 1e-6
        scale = min(self.scale, 30)
        x = self.normal(scale * sizes, WIDTH, WIDTH)
        weight = self.normal(WIDTH**-0.5, WIDTH, WIDTH)
        future = torch.full((WIDTH, WIDTH), -1e4).triu(1)
        return self.results(
            product=self.matmul(x, weight),
            reduced=self.matmul(x, weight, 1),
            sums=self.run("ReduceSum", x, [1], False, self.dtype, self.out(WIDTH)),
            causal=self.like("Softmax", self.normal(0.1, WIDTH, WIDTH, mean=future), 1),
            centred=self.layer_norm(self.normal(scale, ROWS, WIDTH, mean=1000 * scale)),
            tail=self.like("Gelu", self.normal(1, ROWS, WIDTH, mean=-5)),
        )

    def optimiser(self):
        """Each step moves a weight by about one unit in its last place."""
        weight = self.normal(self.scale / 50, ROWS, WIDTH, mean=self.scale)
        gradient = self.normal(0, ROWS, WIDTH, mean=self.scale)
        for _ in range(3):
            self.run(
                "InplaceAdd", Out(weight), gradient, Scalar(-0.9 * torch.finfo(self.dtype).eps)
            )
        return self.results(weight=weight)

    def forked_model(self):
        x, weight = self.normal(self.scale, ROWS, WIDTH), self.normal(WIDTH**-0.5, WIDTH, WIDTH)
        with self.machine.capture() as model:
            self.matmul(x, weight, 1)
            y = self.like("Softmax", x, 1)
        self.machine.execute(model, y)
        return self.results(y=y)

    def lookup(self):
        """Ignores the failure of its synchronise, as careless programs do."""
        table = self.normal(self.scale, ROWS, WIDTH)
        index = self.machine.upload(torch.tensor([1, ROWS if self.bug == "bad index" else 0]))
        self.machine.compute = None
        self.run("IndexSelect", table, 0, index, self.out(2, WIDTH))
        self.machine.synchronize()
        return self.results(table=table)


NAMES = (
    *("classifier", "reduced_classifier", "transformer", "sampler"),
    *("gradients", "vision", "random_network", "model"),
    *("uneven", "optimiser", "forked_model"),
)
