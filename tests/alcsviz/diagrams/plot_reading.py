"""What a plot's SVG shows, read from the file alone."""

import re
from itertools import combinations

from lxml import etree
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D, Bbox


def _elements(svg):
    return [each for each in etree.fromstring(svg).iter("{*}text") if each.text]


def _size(element):
    return float(re.search(r"([\d.]+)px", element.get("style"))[1])


def texts(svg):
    return [each.text for each in _elements(svg)]


def sizes(svg):
    """In points, which are the file's units."""
    return list(map(_size, _elements(svg)))


def points(svg):
    root = etree.fromstring(svg)
    return tuple(float(root.get(side).removesuffix("pt")) for side in ("width", "height"))


def y_ticks(svg):
    """Each number on the upright axis, with its place."""
    ticks = etree.fromstring(svg).xpath("//*[starts-with(@id, 'ytick')]//*[local-name()='text']")
    return [(float(each.text.replace(",", "")), float(each.get("y"))) for each in ticks]


def _outline(element):
    """The box around its ink."""
    style, transform = element.get("style"), element.get("transform")
    font = FontProperties(family=[re.search(r"'(.*?)'", style)[1]])
    box = Bbox.null()
    box.update_from_data_xy(TextPath((0, 0), element.text, _size(element), font).vertices)
    anchor = 0.5 if "anchor: middle" in style else 1 if "anchor: end" in style else 0
    moved, turned = re.search(r"translate\((\S+) (\S+?)\)", transform), re.search(r"rotate\(([-\d.]+)", transform)
    x, y = map(float, moved.groups() if moved else (element.get("x"), element.get("y")))
    place = Affine2D().translate(-anchor * box.x1, 0).scale(1, -1).rotate_deg(float(turned[1]) if turned else 0)
    return place.translate(x, y).transform_path(Path(box.corners()[[0, 1, 3, 2, 0]], closed=True))


def faults(svg):
    """The texts that are cut off, and the pairs that overlap."""
    outlines, page = [(each.text, _outline(each)) for each in _elements(svg)], Bbox([(0, 0), points(svg)])
    cut = [text for text, outline in outlines if not all(page.contains(*corner) for corner in outline.vertices)]
    return cut + [(a, b) for (a, one), (b, other) in combinations(outlines, 2) if one.intersects_path(other)]
