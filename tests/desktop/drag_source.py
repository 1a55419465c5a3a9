"""drag_source.py file|text PATH: a window to drag from, as a file manager or an editor is."""
import pathlib
import sys

import gi

gi.require_version("Gtk", "3.0")
gi.require_version("Gdk", "3.0")
from gi.repository import Gdk, Gtk

path = pathlib.Path(sys.argv[2])
target, content = {
    "file": ("text/uri-list", path.as_uri() + "\r\n"),
    "text": ("text/plain", path.read_text()),
}[sys.argv[1]]


def give(_widget, _drag, data, *_):
    data.set(data.get_target(), 8, content.encode())


def tell_when_accepted(_widget, drag):
    drag.connect("action-changed", lambda _, action: action and print("accepted", file=sys.stderr))


button = Gtk.Button(label="Drag me")
button.drag_source_set(
    Gdk.ModifierType.BUTTON1_MASK, [Gtk.TargetEntry.new(target, 0, 0)], Gdk.DragAction.COPY
)
button.connect("drag-data-get", give)
button.connect("drag-begin", tell_when_accepted)
window = Gtk.Window(title="Drag source")
window.add(button)
window.move(0, 0)
window.show_all()
Gtk.main()
