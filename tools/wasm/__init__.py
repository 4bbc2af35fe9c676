"""Scripts that run under Node (*.mjs) or inside Pyodide (*.py), where bytecode for the browser is made."""
