"""Says in our own words why a file is not XML."""

import re

from lxml import etree

from alcs.errors import InputError

_QUOTES = 'A value needs straight quotes on both sides, as in action="E".'
_AMPERSAND = "An & must be written as &amp;."
_TAG = 'A tag is misshapen. It should look like <edge from="a" to="b" action="E">, and a < in text is written &lt;.'
_CUT_SHORT = "The file is cut short, or its last tags are not closed."
_ENCODING = "The text is not in UTF-8, or in the encoding that the file names. Save it as UTF-8."
_WORDS = {
    "ERR_ATTRIBUTE_NOT_STARTED": _QUOTES,
    "ERR_ATTRIBUTE_NOT_FINISHED": _QUOTES,
    "ERR_ATTRIBUTE_WITHOUT_VALUE": f"An attribute has no value, or a quote is missing. {_QUOTES}",
    "ERR_LT_IN_ATTRIBUTE": "A closing quote is missing, here or just above. In a value, a < is written &lt;.",
    "ERR_SPACE_REQUIRED": "A tag lacks its closing >, a space between two attributes, or a quote.",
    "ERR_GT_REQUIRED": "A tag lacks its closing >, here or just above.",
    "ERR_NAME_REQUIRED": _TAG,
    "ERR_ENTITYREF_SEMICOL_MISSING": _AMPERSAND,
    "ERR_UNDECLARED_ENTITY": _AMPERSAND,
    "ERR_RESERVED_XML_NAME": "Nothing may stand before <?xml ...?>, not even an empty line.",
    "ERR_DOCUMENT_EMPTY": "This is not XML. A run begins with <alcsviz-run>.",
    "ERR_DOCUMENT_END": "Something follows the end of the run. All of it belongs inside <alcsviz-run>.",
    "ERR_TAG_NOT_FINISHED": _CUT_SHORT,
    "ERR_COMMENT_NOT_FINISHED": "A comment is not closed with -->.",
    "ERR_HYPHEN_IN_COMMENT": "A comment cannot hold two hyphens in a row, except in its closing -->.",
    "ERR_INVALID_ENCODING": _ENCODING,
    "ERR_INVALID_CHAR": f"A character cannot be read. {_ENCODING}",
}


def syntax_fault(error: etree.XMLSyntaxError, at_end: bool) -> InputError:
    """`at_end` is whether all of the file had been read without a fault."""
    kind = next((name for name in _WORDS if getattr(etree.ErrorTypes, name) == error.code), "")
    words = _WORDS.get(kind, "The file is damaged or not XML.")
    if found := re.search(r"mismatch: (\S+) line (\d+) and ([^\s,]+)", error.msg):
        opened, line, closed = found.groups()
        words = f"</{closed}> does not close <{opened}> of line {line}. Close that with </{opened}>, or end it in />."
    elif found := re.search(r"Attribute (\S+) redefined", error.msg):
        words = f'{found[1]} is given twice. Several tiles go in one value, as in N="wall food".'
    elif "EntityRef" in error.msg:
        words = _AMPERSAND
    elif at_end and kind not in ("ERR_DOCUMENT_EMPTY", "ERR_COMMENT_NOT_FINISHED"):
        words = _CUT_SHORT + " Or a closing quote is missing, here or above." * (kind != "ERR_TAG_NOT_FINISHED")
    return InputError(f"Line {max(error.lineno or 1, 1)}: {words}")
