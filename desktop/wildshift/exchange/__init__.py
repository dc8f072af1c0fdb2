"""Import and export: reading text into documents, and writing sheets and files from them."""
