"""Reading a file: a play log, a sheet saved as text, or a workbook."""
