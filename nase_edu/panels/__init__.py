"""Things to work with: a move comes in, and a view goes out. A host shows them."""
