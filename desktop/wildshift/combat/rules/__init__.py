"""One file a rule. Each is plain functions over selections, listed in the playbook."""
