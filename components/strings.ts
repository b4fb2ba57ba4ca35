export const strings = {
  objChoose: 'Choose an OBJ file',
  objPrompt: 'Or drop one here.',
  objRemove: 'Remove it',
  objReading: (file: string) => `Reading ${file}…`,
  objRead: (file: string, triangles: number, note?: string) =>
    `${file}: ${triangles.toLocaleString('en')} triangle${triangles === 1 ? '' : 's'}${note ? `; ${note}` : ''}.`,
  objFailed: 'it could not be read',
  loadFailed: 'That could not be loaded. Check your connection, and try again.',

  camera: {
    eye: 'Eye',
    target: 'Target',
    up: 'Up',
    fov: 'Field of view',
    near: 'Near',
    far: 'Far',
  },
  notANumber: (label: string, example: string) => `${label} must be a number, such as ${example}.`,
  notAChoice: (label: string) => `${label} has no such setting.`,
  badLink: (problem: string) => `Part of this link was ignored. ${problem}`,
};
