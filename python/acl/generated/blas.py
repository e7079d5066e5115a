# Written by api/generate.py from the tables in api/. Do not edit.
# fmt: off
# ruff: noqa
from __future__ import annotations

from ctypes import byref, c_int32, c_size_t, c_void_p
from acl._library import bind
from acl._values import int32, pointer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import SupportsIndex

__all__ = ['create_handle_for_gemm_ex', 'create_handle_for_gemv_ex', 'create_handle_for_hgemm',
    'create_handle_for_hgemv', 'create_handle_for_s8gemm', 'create_handle_for_s8gemv', 'gemm_ex',
    'gemv_ex', 'hgemm', 'hgemv', 's8gemm', 's8gemv']

aclblasCreateHandleForGemmEx = bind("acl_cblas", "aclblasCreateHandleForGemmEx", c_int32, c_int32, c_int32, c_int32, c_int32, c_int32, c_int32, c_int32, c_int32, c_int32, c_int32, c_void_p)
def create_handle_for_gemm_ex(trans_a: SupportsIndex, trans_b: SupportsIndex, trans_c: SupportsIndex, m: SupportsIndex, n: SupportsIndex, k: SupportsIndex, data_type_a: SupportsIndex, data_type_b: SupportsIndex, data_type_c: SupportsIndex, type: SupportsIndex, /) -> tuple[int, int]:
    """aclblasCreateHandleForGemmEx"""
    handle_ = c_size_t()
    ret = aclblasCreateHandleForGemmEx(int32(trans_a, "trans_a"), int32(trans_b, "trans_b"), int32(trans_c, "trans_c"), int32(m, "m"), int32(n, "n"), int32(k, "k"), int32(data_type_a, "data_type_a"), int32(data_type_b, "data_type_b"), int32(data_type_c, "data_type_c"), int32(type, "type"), byref(handle_))
    return handle_.value, ret

aclblasCreateHandleForGemvEx = bind("acl_cblas", "aclblasCreateHandleForGemvEx", c_int32, c_int32, c_int32, c_int32, c_int32, c_int32, c_int32, c_int32, c_void_p)
def create_handle_for_gemv_ex(trans_a: SupportsIndex, m: SupportsIndex, n: SupportsIndex, data_type_a: SupportsIndex, data_type_x: SupportsIndex, data_type_y: SupportsIndex, type: SupportsIndex, /) -> tuple[int, int]:
    """aclblasCreateHandleForGemvEx"""
    handle_ = c_size_t()
    ret = aclblasCreateHandleForGemvEx(int32(trans_a, "trans_a"), int32(m, "m"), int32(n, "n"), int32(data_type_a, "data_type_a"), int32(data_type_x, "data_type_x"), int32(data_type_y, "data_type_y"), int32(type, "type"), byref(handle_))
    return handle_.value, ret

aclblasCreateHandleForHgemm = bind("acl_cblas", "aclblasCreateHandleForHgemm", c_int32, c_int32, c_int32, c_int32, c_int32, c_int32, c_int32, c_int32, c_void_p)
def create_handle_for_hgemm(trans_a: SupportsIndex, trans_b: SupportsIndex, trans_c: SupportsIndex, m: SupportsIndex, n: SupportsIndex, k: SupportsIndex, type: SupportsIndex, /) -> tuple[int, int]:
    """aclblasCreateHandleForHgemm"""
    handle_ = c_size_t()
    ret = aclblasCreateHandleForHgemm(int32(trans_a, "trans_a"), int32(trans_b, "trans_b"), int32(trans_c, "trans_c"), int32(m, "m"), int32(n, "n"), int32(k, "k"), int32(type, "type"), byref(handle_))
    return handle_.value, ret

aclblasCreateHandleForHgemv = bind("acl_cblas", "aclblasCreateHandleForHgemv", c_int32, c_int32, c_int32, c_int32, c_int32, c_void_p)
def create_handle_for_hgemv(trans_a: SupportsIndex, m: SupportsIndex, n: SupportsIndex, type: SupportsIndex, /) -> tuple[int, int]:
    """aclblasCreateHandleForHgemv"""
    handle_ = c_size_t()
    ret = aclblasCreateHandleForHgemv(int32(trans_a, "trans_a"), int32(m, "m"), int32(n, "n"), int32(type, "type"), byref(handle_))
    return handle_.value, ret

aclblasCreateHandleForS8gemm = bind("acl_cblas", "aclblasCreateHandleForS8gemm", c_int32, c_int32, c_int32, c_int32, c_int32, c_int32, c_int32, c_int32, c_void_p)
def create_handle_for_s8gemm(trans_a: SupportsIndex, trans_b: SupportsIndex, trans_c: SupportsIndex, m: SupportsIndex, n: SupportsIndex, k: SupportsIndex, type: SupportsIndex, /) -> tuple[int, int]:
    """aclblasCreateHandleForS8gemm"""
    handle_ = c_size_t()
    ret = aclblasCreateHandleForS8gemm(int32(trans_a, "trans_a"), int32(trans_b, "trans_b"), int32(trans_c, "trans_c"), int32(m, "m"), int32(n, "n"), int32(k, "k"), int32(type, "type"), byref(handle_))
    return handle_.value, ret

aclblasCreateHandleForS8gemv = bind("acl_cblas", "aclblasCreateHandleForS8gemv", c_int32, c_int32, c_int32, c_int32, c_int32, c_void_p)
def create_handle_for_s8gemv(trans_a: SupportsIndex, m: SupportsIndex, n: SupportsIndex, type: SupportsIndex, /) -> tuple[int, int]:
    """aclblasCreateHandleForS8gemv"""
    handle_ = c_size_t()
    ret = aclblasCreateHandleForS8gemv(int32(trans_a, "trans_a"), int32(m, "m"), int32(n, "n"), int32(type, "type"), byref(handle_))
    return handle_.value, ret

aclblasGemmEx = bind("acl_cblas", "aclblasGemmEx", c_int32, c_int32, c_int32, c_int32, c_int32, c_int32, c_int32, c_void_p, c_void_p, c_int32, c_int32, c_void_p, c_int32, c_int32, c_void_p, c_void_p, c_int32, c_int32, c_int32, c_void_p)
def gemm_ex(trans_a: SupportsIndex, trans_b: SupportsIndex, trans_c: SupportsIndex, m: SupportsIndex, n: SupportsIndex, k: SupportsIndex, alpha: SupportsIndex | None, matrix_a: SupportsIndex | None, lda: SupportsIndex, data_type_a: SupportsIndex, matrix_b: SupportsIndex | None, ldb: SupportsIndex, data_type_b: SupportsIndex, beta: SupportsIndex | None, matrix_c: SupportsIndex | None, ldc: SupportsIndex, data_type_c: SupportsIndex, type: SupportsIndex, stream: SupportsIndex | None, /) -> int:
    """aclblasGemmEx"""
    return aclblasGemmEx(int32(trans_a, "trans_a"), int32(trans_b, "trans_b"), int32(trans_c, "trans_c"), int32(m, "m"), int32(n, "n"), int32(k, "k"), pointer(alpha, "alpha"), pointer(matrix_a, "matrix_a"), int32(lda, "lda"), int32(data_type_a, "data_type_a"), pointer(matrix_b, "matrix_b"), int32(ldb, "ldb"), int32(data_type_b, "data_type_b"), pointer(beta, "beta"), pointer(matrix_c, "matrix_c"), int32(ldc, "ldc"), int32(data_type_c, "data_type_c"), int32(type, "type"), pointer(stream, "stream"))

aclblasGemvEx = bind("acl_cblas", "aclblasGemvEx", c_int32, c_int32, c_int32, c_int32, c_void_p, c_void_p, c_int32, c_int32, c_void_p, c_int32, c_int32, c_void_p, c_void_p, c_int32, c_int32, c_int32, c_void_p)
def gemv_ex(trans_a: SupportsIndex, m: SupportsIndex, n: SupportsIndex, alpha: SupportsIndex | None, a: SupportsIndex | None, lda: SupportsIndex, data_type_a: SupportsIndex, x: SupportsIndex | None, incx: SupportsIndex, data_type_x: SupportsIndex, beta: SupportsIndex | None, y: SupportsIndex | None, incy: SupportsIndex, data_type_y: SupportsIndex, type: SupportsIndex, stream: SupportsIndex | None, /) -> int:
    """aclblasGemvEx"""
    return aclblasGemvEx(int32(trans_a, "trans_a"), int32(m, "m"), int32(n, "n"), pointer(alpha, "alpha"), pointer(a, "a"), int32(lda, "lda"), int32(data_type_a, "data_type_a"), pointer(x, "x"), int32(incx, "incx"), int32(data_type_x, "data_type_x"), pointer(beta, "beta"), pointer(y, "y"), int32(incy, "incy"), int32(data_type_y, "data_type_y"), int32(type, "type"), pointer(stream, "stream"))

aclblasHgemm = bind("acl_cblas", "aclblasHgemm", c_int32, c_int32, c_int32, c_int32, c_int32, c_int32, c_int32, c_void_p, c_void_p, c_int32, c_void_p, c_int32, c_void_p, c_void_p, c_int32, c_int32, c_void_p)
def hgemm(trans_a: SupportsIndex, trans_b: SupportsIndex, trans_c: SupportsIndex, m: SupportsIndex, n: SupportsIndex, k: SupportsIndex, alpha: SupportsIndex | None, matrix_a: SupportsIndex | None, lda: SupportsIndex, matrix_b: SupportsIndex | None, ldb: SupportsIndex, beta: SupportsIndex | None, matrix_c: SupportsIndex | None, ldc: SupportsIndex, type: SupportsIndex, stream: SupportsIndex | None, /) -> int:
    """aclblasHgemm"""
    return aclblasHgemm(int32(trans_a, "trans_a"), int32(trans_b, "trans_b"), int32(trans_c, "trans_c"), int32(m, "m"), int32(n, "n"), int32(k, "k"), pointer(alpha, "alpha"), pointer(matrix_a, "matrix_a"), int32(lda, "lda"), pointer(matrix_b, "matrix_b"), int32(ldb, "ldb"), pointer(beta, "beta"), pointer(matrix_c, "matrix_c"), int32(ldc, "ldc"), int32(type, "type"), pointer(stream, "stream"))

aclblasHgemv = bind("acl_cblas", "aclblasHgemv", c_int32, c_int32, c_int32, c_int32, c_void_p, c_void_p, c_int32, c_void_p, c_int32, c_void_p, c_void_p, c_int32, c_int32, c_void_p)
def hgemv(trans_a: SupportsIndex, m: SupportsIndex, n: SupportsIndex, alpha: SupportsIndex | None, a: SupportsIndex | None, lda: SupportsIndex, x: SupportsIndex | None, incx: SupportsIndex, beta: SupportsIndex | None, y: SupportsIndex | None, incy: SupportsIndex, type: SupportsIndex, stream: SupportsIndex | None, /) -> int:
    """aclblasHgemv"""
    return aclblasHgemv(int32(trans_a, "trans_a"), int32(m, "m"), int32(n, "n"), pointer(alpha, "alpha"), pointer(a, "a"), int32(lda, "lda"), pointer(x, "x"), int32(incx, "incx"), pointer(beta, "beta"), pointer(y, "y"), int32(incy, "incy"), int32(type, "type"), pointer(stream, "stream"))

aclblasS8gemm = bind("acl_cblas", "aclblasS8gemm", c_int32, c_int32, c_int32, c_int32, c_int32, c_int32, c_int32, c_void_p, c_void_p, c_int32, c_void_p, c_int32, c_void_p, c_void_p, c_int32, c_int32, c_void_p)
def s8gemm(trans_a: SupportsIndex, trans_b: SupportsIndex, trans_c: SupportsIndex, m: SupportsIndex, n: SupportsIndex, k: SupportsIndex, alpha: SupportsIndex | None, matrix_a: SupportsIndex | None, lda: SupportsIndex, matrix_b: SupportsIndex | None, ldb: SupportsIndex, beta: SupportsIndex | None, matrix_c: SupportsIndex | None, ldc: SupportsIndex, type: SupportsIndex, stream: SupportsIndex | None, /) -> int:
    """aclblasS8gemm"""
    return aclblasS8gemm(int32(trans_a, "trans_a"), int32(trans_b, "trans_b"), int32(trans_c, "trans_c"), int32(m, "m"), int32(n, "n"), int32(k, "k"), pointer(alpha, "alpha"), pointer(matrix_a, "matrix_a"), int32(lda, "lda"), pointer(matrix_b, "matrix_b"), int32(ldb, "ldb"), pointer(beta, "beta"), pointer(matrix_c, "matrix_c"), int32(ldc, "ldc"), int32(type, "type"), pointer(stream, "stream"))

aclblasS8gemv = bind("acl_cblas", "aclblasS8gemv", c_int32, c_int32, c_int32, c_int32, c_void_p, c_void_p, c_int32, c_void_p, c_int32, c_void_p, c_void_p, c_int32, c_int32, c_void_p)
def s8gemv(trans_a: SupportsIndex, m: SupportsIndex, n: SupportsIndex, alpha: SupportsIndex | None, a: SupportsIndex | None, lda: SupportsIndex, x: SupportsIndex | None, incx: SupportsIndex, beta: SupportsIndex | None, y: SupportsIndex | None, incy: SupportsIndex, type: SupportsIndex, stream: SupportsIndex | None, /) -> int:
    """aclblasS8gemv"""
    return aclblasS8gemv(int32(trans_a, "trans_a"), int32(m, "m"), int32(n, "n"), pointer(alpha, "alpha"), pointer(a, "a"), int32(lda, "lda"), pointer(x, "x"), int32(incx, "incx"), pointer(beta, "beta"), pointer(y, "y"), int32(incy, "incy"), int32(type, "type"), pointer(stream, "stream"))
