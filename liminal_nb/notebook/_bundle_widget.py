import base64
import gzip

import ipywidgets
import traitlets

from liminal_nb.core import bundle


class BundleWidget(ipywidgets.Widget):  # type: ignore[misc]
    """Carries one JavaScript bundle, so that a notebook saves it once however many pieces use it."""

    # As base64, because JupyterLab drops binary values when it saves a widget's state.
    gzipped = traitlets.Unicode().tag(sync=True)


_shared: dict[str, BundleWidget] = {}


def shared_bundle(name: str) -> BundleWidget:
    if name not in _shared or _shared[name].comm is None:
        gzipped = gzip.compress(bundle(name).encode(), 6, mtime=0)
        _shared[name] = BundleWidget(gzipped=base64.b64encode(gzipped).decode())
    return _shared[name]


def close_bundles() -> None:
    while _shared:
        _shared.popitem()[1].close()
