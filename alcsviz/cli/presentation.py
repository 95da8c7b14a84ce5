"""The options that set a picture or a plot for a paper or a talk."""

from typing import Annotated

import typer

Figure = Annotated[bool, typer.Option("--figure", help="The drawing alone. Its caption is printed.")]
Width = Annotated[
    str | None,
    typer.Option("--width", metavar="WIDTH", help="column, page, slide, or such as 120mm."),
]
Font = Annotated[str | None, typer.Option(metavar="NAME", help="An installed font.")]
FontSize = Annotated[float | None, typer.Option(metavar="PT", help="Of the smallest text; 7 or more.")]
Greyscale = Annotated[bool, typer.Option("--greyscale", "--grayscale", help="No colour.")]
