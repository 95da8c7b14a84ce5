"""Named tuples with arrays in them, which kernels pass on by reference and read by the names of their fields.

Numba would copy seven words for every array in every call, and those copies would be most of the code that it compiles.
"""

import hashlib
from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.core.imputils import impl_ret_borrowed
from numba.core.registry import cpu_target
from numba.core.typing.templates import AttributeTemplate
from numba.extending import NativeValue, infer_getattr, lower_getattr_generic, models, register_model, unbox


def by_reference(kind: Any) -> Any:
    """The type under which kernels see an argument of an entry."""
    if not isinstance(kind, types.BaseNamedTuple):
        return kind
    parts = tuple(map(by_reference, kind.types))
    has_arrays = any(isinstance(part, types.Array | _Tables) for part in parts)
    return _Tables(kind.instance_class.__name__, kind.fields, parts) if has_arrays else kind


class _Tables(types.Type):  # type: ignore[misc]
    def __init__(self, title: str, fields: tuple[str, ...], parts: tuple[Any, ...]) -> None:
        self.fields, self.contents = fields, types.Tuple(parts)
        super().__init__(f"{title}_{hashlib.sha256(f'{fields}{parts}'.encode()).hexdigest()[:8]}")

    @property
    def key(self) -> object:
        return self.name, self.contents


@register_model(_Tables)
class _Pointer(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: _Tables) -> None:
        super().__init__(manager, kind, manager.lookup(kind.contents).get_value_type().as_pointer())
        self._size = cpu_target.target_context.get_abi_sizeof(self.be_type.pointee)

    def from_argument(self, builder: Any, value: Any) -> Any:
        """Tells LLVM that no write to an array can change the tuple, so that loops need not read it again."""
        if isinstance(value, ir.Argument):
            value.add_attribute("noalias")
            value.attributes.align = 8
            value.attributes.dereferenceable = self._size
        return value


@infer_getattr
class _Fields(AttributeTemplate):  # type: ignore[misc]
    key = _Tables

    def generic_resolve(self, kind: _Tables, name: str) -> Any:
        return kind.contents[kind.fields.index(name)] if name in kind.fields else None


@lower_getattr_generic(_Tables)  # type: ignore[untyped-decorator]
def _read(context: Any, builder: Any, kind: _Tables, pointer: Any, name: str) -> Any:
    place = kind.fields.index(name)
    value = builder.load(cgutils.gep_inbounds(builder, pointer, 0, place))
    return impl_ret_borrowed(context, builder, kind.contents[place], value)


@unbox(_Tables)  # type: ignore[untyped-decorator]
def _unbox(kind: _Tables, given: Any, python: Any) -> Any:
    contents = python.unbox(kind.contents, given)
    pointer = cgutils.alloca_once_value(python.builder, contents.value)

    def release() -> None:
        if contents.cleanup:
            contents.cleanup()
        if python.context.enable_nrt:
            python.context.nrt.decref(python.builder, kind.contents, python.builder.load(pointer))

    return NativeValue(pointer, contents.is_error, release)
