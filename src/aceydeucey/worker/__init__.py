"""A host of the application: Pyodide in a Web Worker. Its other half is in `page/worker/`."""
