"""Numba's compiler, without the work that a learner does not need.

Left to itself, Numba optimises each function and makes machine code of it, and does both again in every caller. Here a
function is only translated, and an entry is optimised and made machine code once, with all that it calls.
The names that are overridden are private to Numba, which is why its version is capped.
"""

from collections.abc import Iterator
from types import SimpleNamespace
from typing import Any

import llvmlite.binding as llvm
from llvmlite import ir
from numba.core import typed_passes, types, untyped_passes
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.environment import lookup_environment
from numba.extending import models, register_model

from alcs.systems.compiled.tables import by_reference

_LONG = 1500  # instructions, before they are optimised
# The others serve what no kernel has: `with`, closures, array expressions, optional arguments and counted references.
_PASSES = (
    untyped_passes.TranslateByteCode,
    untyped_passes.FixupArgs,
    untyped_passes.IRProcessing,
    untyped_passes.GenericRewrites,
    untyped_passes.ReconstructSSA,
    typed_passes.NopythonTypeInference,
    typed_passes.PreLowerStripPhis,
    typed_passes.NativeLowering,
    typed_passes.NoPythonBackend,
)


def _calls(function: Any) -> list[Any]:
    return [each for block in function.blocks for each in block.instructions if isinstance(each, ir.CallInstr)]


class _Library(JITCodeLibrary):  # type: ignore[misc]
    """A function's LLVM code. It stays text unless Python is to call it."""

    def __init__(self, codegen: Any, name: str) -> None:
        super().__init__(codegen, name)
        self._texts: list[str] = []
        self.lengths: list[tuple[str, int]] = []  # of the functions that callers may inline
        self._is_entry = self._is_linked = False

    @property
    def codegen(self) -> Any:
        """Without machine code there is nowhere to note a function's environment, so its entry does that."""
        return self._codegen if self._is_entry else SimpleNamespace(set_env=lambda *_: None)

    def add_ir_module(self, module: Any) -> None:
        self._is_entry |= module.name == "wrapper"
        for function in module.functions:
            if self._is_entry:
                for call in _calls(function):  # or Python's wrapper gets a second copy of everything
                    call.attributes.add("noinline")
            elif not function.is_declaration:
                self._decide_inlining(function)
        self._texts.append(str(module))

    def _decide_inlining(self, function: Any) -> None:
        """The time that LLVM takes grows faster than a function does, and a long one gains nothing by being inlined."""
        lengths = {name: length for each in self._linking_libraries for name, length in getattr(each, "lengths", ())}
        length = sum(len(block.instructions) for block in function.blocks)
        length += sum(lengths.get(call.callee.name, 0) for call in _calls(function))
        if length > _LONG:
            function.attributes.discard("alwaysinline")
            function.attributes.add("noinline")
            return
        self.lengths.append((function.name, length))
        if "alwaysinline" in function.attributes:
            for argument in function.args:
                argument.attributes.discard("noalias")  # its caller's says the same, without a note on every load

    def finalize(self) -> None:
        if not self._is_entry:
            self._finalized = True
            return
        self._link()
        self._optimize_final_module()
        self._finalize_final_module()
        for variable in self._final_module.global_variables:
            if environment := lookup_environment(variable.name):
                self._codegen.set_env(variable.name, environment)

    def _optimize_final_module(self) -> None:
        tuning = llvm.create_pipeline_tuning_options(speed_level=3)
        tuning.loop_unrolling = tuning.loop_interleaving = False  # they double the code, and our loops are short
        tuning.loop_vectorization, tuning.slp_vectorization = True, False
        builder = llvm.create_pass_builder(self._codegen._tm, tuning)
        builder.getModulePassManager().run(self._final_module, builder)

    def _get_module_for_linking(self) -> Any:
        self._link()
        return super()._get_module_for_linking()

    def _link(self) -> None:
        if self._is_linked:
            return
        self._is_linked, module = True, self._final_module
        for text in self._texts:
            module.link_in(llvm.parse_assembly(text))
        own = {function.name for function in module.functions if not function.is_declaration}
        for library in self._callees(set()):
            if isinstance(library, _Library):
                for text in library._texts:
                    module.link_in(llvm.parse_assembly(text))
            else:
                module.link_in(library._get_module_for_linking(), preserve=True)
        for function in module.functions:
            if function.name not in own and not function.is_declaration:
                function.linkage = "internal"  # so that unused arguments and functions go

    def _callees(self, seen: set[object]) -> Iterator[Any]:
        for library in self._linking_libraries:
            if library not in seen:
                seen.add(library)
                yield library
                if isinstance(library, _Library):
                    yield from library._callees(seen)


class Callee(types.Dispatcher):  # type: ignore[misc]
    """A function that is compiled once for its arguments' types, and not again for each constant or sort of caller."""

    def __init__(self, dispatcher: Any) -> None:
        super().__init__(dispatcher)
        self._kept = dispatcher  # Numba's reference is weak

    def get_call_type(self, context: Any, arguments: Any, keywords: Any) -> Any:
        named = {name: types.unliteral(kind) for name, kind in dict(keywords).items()}
        return super().get_call_type(context, tuple(map(types.unliteral, arguments)), named)


register_model(Callee)(models.OpaqueModel)


class Pipeline(Compiler):  # type: ignore[misc]
    """For a kernel that only kernels call."""

    def _compile_core(self) -> Any:
        self.state.type_annotation = None
        for each in _PASSES:
            each().run_pass(self.state)
        return self.state.cr


class EntryPipeline(Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Any) -> Any:
        """Meanwhile `max` and the like are treated as our functions are. Numba compiles on one thread at a time."""
        given, codegen = tuple(self.state.args), self.state.targetctx.codegen()
        self.state.args = tuple(map(by_reference, given))
        usual, codegen._library_class = codegen._library_class, _Library
        try:
            result = super().compile_extra(function)
        finally:
            codegen._library_class = usual
        return result._replace(signature=result.signature.replace(args=given))  # under which Python's calls find it
