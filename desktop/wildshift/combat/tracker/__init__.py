"""The tracker: the kernel with a batch of one, a step at a time, under the GM's direction."""
