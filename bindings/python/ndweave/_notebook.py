"""What Jupyter shows for arrays and figures."""

from ndweave import _native
from ndweave._devices import using_device
from ndweave._generated import plot
from ndweave._native import Array

# The picture of a larger dense array comes from an even sample of about this many elements.
_SAMPLE = 1 << 20


def png(figure: plot.Figure, width: int = 640, height: int = 480) -> bytes:
    """The figure as a PNG file."""
    with using_device("cpu"):
        return bytes(_native.to_payload(figure.encode("png", width, height))[0])


def _picture(x: Array) -> plot.Figure:
    if x.stype != "dense" or x.size <= _SAMPLE:
        return plot.picture(x)
    steps = [1] * x.ndim
    while (sample := x[tuple(slice(None, None, step) for step in steps)]).size > _SAMPLE:
        steps[sample.shape.index(max(sample.shape))] *= 2
    slices = ", ".join(f"::{step}" if step > 1 else ":" for step in steps)
    return plot.picture(sample, title=f"sample [{slices}]")


def array_html(self: Array) -> str:
    """A summary, some values and a picture. A part that cannot be made says why."""
    from base64 import b64encode
    from html import escape

    facts = f"shape {self.shape}, {self.dtype}, {self.stype}, nnz {self.nnz:,}, on {self.device}"
    parts = [f"<div><b>ndweave.Array</b> {escape(facts)}</div>"]
    try:
        parts.append(f'<pre style="max-height:14em;overflow:auto">{escape(str(self))}</pre>')
        if self.ndim > 0 and 0 not in self.shape:
            data = b64encode(png(_picture(self), 440, 320)).decode()
            parts.append(f'<img alt="A picture of the array" src="data:image/png;base64,{data}"/>')
    except Exception as error:
        parts.append(f"<div><i>Not shown: {escape(str(error))}</i></div>")
    return f"<div>{''.join(parts)}</div>"
