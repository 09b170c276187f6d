import type { Messages } from '../en';

export const patterns = {
  appShell: {
    skipToContent: 'Ir al contenido',
    navigation: 'Principal',
    openMenu: 'Abrir el menú',
    expand: 'Expandir el menú',
    collapse: 'Contraer el menú',
    logout: 'Cerrar sesión',
    logoutTitle: '¿Cerrar sesión?',
  },
  chart: {
    empty: 'Sin datos',
  },
  confirmDialog: {
    cancel: 'Cancelar',
  },
  copyButton: {
    copied: '¡Copiado!',
  },
  errorState: {
    title: 'Algo salió mal',
    retry: 'Reintentar',
  },
  form: {
    unexpectedError: 'Ocurrió un error inesperado',
    problem: ({ text }) => text,
  },
  formDialog: {
    cancel: 'Cancelar',
  },
  loaded: {
    loading: 'Cargando...',
    outOfDate: 'Puede que esto no esté al día',
  },
  pagination: {
    label: 'Paginación',
    previous: 'Anterior',
    next: 'Siguiente',
    page: ({ page }, format) => `Página ${format.number(page, { useGrouping: false })}`,
    position: ({ page, count }, format) =>
      `Página ${format.number(page)} de ${format.number(count)}`,
    summary: ({ first, last, total }, format) =>
      `Resultados ${format.number(first)} a ${format.number(last)} de ${format.number(total)}`,
  },
  secretField: {
    show: ({ label }) => `Mostrar ${label}`,
    hide: ({ label }) => `Ocultar ${label}`,
    copy: ({ label }) => `Copiar ${label}`,
  },
  openRecord: {
    gone: 'Ya no está disponible',
    changed: 'Esto cambió mientras lo tenías abierto',
    showLatest: 'Ver cómo está ahora',
    nothing: 'nada',
    change: ({ label, from, to }) => `${label} pasó de ${from} a ${to}.`,
  },
} satisfies Partial<Messages>;
