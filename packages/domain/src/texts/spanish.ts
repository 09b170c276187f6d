import type { AutomationKind } from './schemas';
import type { TextWording } from './template';

/** What the server texts to those who read Spanish. Carriers know only the English keywords. */
export const SPANISH_TEXTS = {
  wording: { notice: 'Responda STOP para cancelar.', nameless: '' } satisfies TextWording,
  automatic: {
    expiry_reminder:
      'Hola {name}, su saldo de {points} puntos vence pronto. Con una visita lo conserva.',
    birthday: '¡Feliz cumpleaños {name}! Venga a celebrar con nosotros.',
    win_back: '¡Hola {name}! Le extrañamos y nos gustaría verle de nuevo.',
    reward_notice: 'Hola {name}, tiene {points} puntos: suficiente para un premio. ¡Hasta pronto!',
  } satisfies Record<AutomationKind | 'reward_notice', string>,
  help: (sender: string): string =>
    `${sender}: premios y ofertas por mensaje. Para ayuda, pregunte en el mostrador. Pueden aplicarse tarifas de mensajes y datos. Responda STOP para cancelar.`,
  optedOut: (sender: string): string =>
    `${sender}: ya no le enviaremos mensajes. Responda START para volver a recibirlos.`,
};
