"""Line drawings on a grid of 24."""

from functools import cache

from htpy import Element, Node, svg

PATHS = {
    "undo": "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
    "redo": "m15 14 5-5-5-5m5 5H10a6 6 0 0 0 0 12h3",
    "more": "M5 11.5v1m7-1v1m7-1v1",
    "import": "M12 4v11m-4.5-4.5L12 15l4.5-4.5M4 16v4h16v-4",
    "plus": "M12 5v14M5 12h14",
    "minus": "M5 12h14",
    "close": "m6 6 12 12M18 6 6 18",
    "done": "m5 13 4.5 4.5L19 7",
    "edit": "m4 20 1-4L16.5 4.5l3 3L8 19z",
    "remove": "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
    "erase": "M9 5h12v14H9l-6-7zm3.5 4.5 5 5m0-5-5 5",
    "fold": "m6 9 6 6 6-6",
    "share": "M12 15V4M7.5 8.5 12 4l4.5 4.5M5 13v7h14v-7",
    "eye": "M2 12s3.5-7 10-7 10 7 10 7-3.5 7-10 7-10-7-10-7m7 0a3 3 0 1 0 6 0 3 3 0 0 0-6 0",
    "image": "M4 5h16v14H4zm0 11 5-5 4 4 2.5-2.5L20 17M15.5 9h.01",
    "camera": "M3 8h4l2-3h6l2 3h4v11H3zm5.5 5a3.5 3.5 0 1 0 7 0 3.5 3.5 0 0 0-7 0",
    "star": "m12 3.5 2.6 5.4 5.9.8-4.3 4.1 1 5.9-5.2-2.8-5.2 2.8 1-5.9L3.5 9.7l5.9-.8z",
    "warning": "M12 4 2.5 20h19zm0 6v4m0 3h.01",
    "ban": "M4 12a8 8 0 1 0 16 0 8 8 0 0 0-16 0m2.4 5.6L17.6 6.4",
    "next": "m9 6 6 6-6 6",
}


@cache
def icon(name: str) -> Node:
    drawing = svg(class_=f"icon icon-{name}", viewBox="0 0 24 24", aria_hidden="true")
    return drawing[Element("path")(d=PATHS[name])].__html__()
