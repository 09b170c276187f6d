import type { Messages } from '../en';

export const refusals = {
  refusals: {
    insufficientPoints: ({ needed, balance }, format) =>
      `No te alcanzan los puntos. Necesitas ${format.number(needed)} y tienes ${format.number(balance)}.`,
    rewardRedeemed: 'Ya canjeaste este premio o tienes un canje pendiente.',
    promotionRedeemed: 'Ya canjeaste esta promoción.',
    dailyLimit: 'Este premio llegó a su límite de hoy. Inténtalo mañana.',
    rewardInactive: 'Este premio no está disponible por ahora.',
    invalidReferralCode: 'El código de referido no es válido',
    invalidBirthday: 'Escribe una fecha válida',
    tooManyLookups: 'Este quiosco probó demasiados números. Inténtalo en un minuto.',
    codeRequired:
      'Este premio ahora requiere un código de tu teléfono. Cierra esto y elígelo de nuevo.',
    invalidCode: 'El código es incorrecto o ya venció. Después de cinco intentos, pide uno nuevo.',
    tooManyCodes: 'Son demasiados códigos por ahora. Inténtalo más tarde o pregunta en la caja.',
    noTexts: 'Esta tienda no puede enviar códigos. Pregunta en la caja.',
    storeInactive: 'Esta tienda no está activa',
    offline: 'No hay conexión. Revisa tu internet',
    requestFailed: 'No pudimos procesar tu solicitud. Inténtalo de nuevo.',
    unexpected: 'Ocurrió un error inesperado. Inténtalo de nuevo.',
    checkInFailed: 'No pudimos registrar tu visita. Inténtalo de nuevo.',
    checkoutFailed: 'No pudimos avisar a la caja. Inténtalo de nuevo.',
    customerFailed: 'No pudimos cargar tus datos. Inténtalo de nuevo.',
    rewardsFailed: 'No pudimos cargar los premios. Inténtalo más tarde.',
    rewardFailed: 'No pudimos canjear el premio. Inténtalo de nuevo.',
    promotionsFailed: 'No pudimos cargar las promociones. Inténtalo más tarde.',
    promotionFailed: 'No pudimos canjear la promoción. Inténtalo de nuevo.',
    historyFailed: 'No pudimos cargar tus canjes.',
    pointsFailed: 'No pudimos cargar tus puntos.',
  },
} satisfies Partial<Messages>;
