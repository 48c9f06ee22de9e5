// What turns the kernels into a module of Python's. `kernels.py` writes the rest.
// The declarations are those of Python's stable ABI, since Pyodide's package has no headers.

typedef __INT64_TYPE__ int64_t;
typedef __INTPTR_TYPE__ intptr_t;

typedef struct Object Object;
typedef struct {
  void *data;
  Object *owner;
  intptr_t length, itemsize;
  int readonly, ndim;
  char *format;
  intptr_t *shape, *strides, *suboffsets;
  void *internal;
} Buffer;
typedef struct {
  const char *name;
  Object *(*call)(Object *, Object *);
  int flags;
  const char *doc;
} Method;
typedef struct {
  intptr_t references;
  void *type, *init;
  intptr_t index;
  void *copy;
  const char *name, *doc;
  intptr_t size;
  Method *methods;
  void *slots, *traverse, *clear, *free;
} Module;
enum { METH_VARARGS = 1, BUFFER_FORMAT = 0x4, BUFFER_CONTIGUOUS = 0x38, PYTHON_ABI = 3 };
enum { RETURNED_NONE = -2 };  // Numba's status besides 0 that is no error

extern Object *PyExc_TypeError, *PyExc_RuntimeError;
int PyArg_ParseTuple(Object *, const char *, ...);
Object *Py_BuildValue(const char *, ...);
Object *PyBool_FromLong(long);
Object *PyErr_Format(Object *, const char *, ...);
Object *PyModule_Create2(Module *, int);
int PyObject_GetBuffer(Object *, Buffer *, int);
void PyBuffer_Release(Buffer *);

typedef enum { WHOLE, FLOAT, STRUCT } Kind;

// An array or a struct. The first three fields say what the kernel was compiled for.
typedef struct {
  Kind kind;
  int itemsize, ndim;
  void *data;
  int64_t size, shape[8], strides[8];
} Array;

// The call's arguments keep the memory alive. Given any other type, the kernel would write out of bounds.
static int read_array(Object *object, Array *array) {
  Buffer buffer;
  if (PyObject_GetBuffer(object, &buffer, BUFFER_CONTIGUOUS | (array->kind == STRUCT ? 0 : BUFFER_FORMAT))) return 0;
  Kind kind = array->kind == STRUCT ? STRUCT : *buffer.format == 'f' || *buffer.format == 'd' ? FLOAT : WHOLE;
  int fits = kind == array->kind && buffer.itemsize == array->itemsize && buffer.ndim == array->ndim;
  if (fits) {
    array->data = buffer.data;
    array->size = buffer.length / buffer.itemsize;
    for (int axis = 0; axis < buffer.ndim; axis++) {
      array->shape[axis] = buffer.shape[axis];
      array->strides[axis] = buffer.strides[axis];
    }
  } else {
    PyErr_Format(PyExc_TypeError, "the kernel takes %s of %d bytes, in %d dimensions",
                 (const char *[]){"whole numbers", "floats", "structs"}[array->kind], array->itemsize, array->ndim);
  }
  PyBuffer_Release(&buffer);
  return fits;
}
