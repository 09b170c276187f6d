import type { Messages } from '../en';

export const primitives = {
  banner: {
    dismiss: 'Descartar',
  },
  colorField: {
    openPicker: 'Abrir el selector de color',
  },
  comboBox: {
    empty: 'Sin resultados',
    more: ({ count }, format) => `${format.number(count)} más. Escribe para acortar la lista.`,
  },
  dialog: {
    close: 'Cerrar ventana',
  },
  keypad: {
    label: 'Teclado numérico',
    clear: 'Limpiar',
    backspace: 'Borrar un dígito',
  },
  passwordField: {
    show: 'Mostrar contraseña',
    hide: 'Ocultar contraseña',
  },
  searchField: {
    clear: 'Borrar la búsqueda',
  },
  table: {
    actions: 'Acciones',
  },
  toast: {
    dismiss: 'Descartar',
    label: 'Aviso',
    region: ({ hotkey }) => `Avisos (${hotkey})`,
  },
} satisfies Partial<Messages>;
