"""What the references of gradients share."""

import torch

EVERY_GRADIENT = [True, True, True]


def output_mask(d):
    return EVERY_GRADIENT if d.chance(0.6) else [d.chance() for _ in range(3)]


def asked_for(mask, gradients):
    return tuple(each if flag else None for flag, each in zip(mask, gradients, strict=True))


def gradients_of(function, gradient, *inputs):
    """By autograd, which refuses a gradient that has not the shape of the result."""
    leaves = [each.detach().clone().requires_grad_() for each in inputs]
    return torch.autograd.grad(function(*leaves), leaves, gradient, materialize_grads=True)


def require(is_sound):
    """For what PyTorch's own callers ensure, and its kernels do not check."""
    if not is_sound:
        raise RuntimeError("the tensors do not fit each other")
