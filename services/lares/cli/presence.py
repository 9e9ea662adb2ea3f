"""`lares presence`."""

from cyclopts import App

presence = App(name="presence", help="Who is where, and who could overhear.")
