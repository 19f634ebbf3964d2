export const modalStrings = {
  closeDialog: 'Close',
  tracePane: 'Trace',
  taskPane: 'Tasks',
  artifactPane: 'Preview',
};
