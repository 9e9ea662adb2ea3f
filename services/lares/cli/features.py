"""`lares features`."""

from cyclopts import App

features = App(name="features", help="How urgent, private and dear each kind of announcement is.")
