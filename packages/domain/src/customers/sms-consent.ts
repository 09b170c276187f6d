/** Shown beside the consent box, and recorded with each consent. */
export function smsConsentWording(storeName: string): string {
  return (
    `Yes, ${storeName} may send automated marketing texts about rewards and offers to this ` +
    "number. I don't have to agree in order to buy or to earn points. Frequency varies. " +
    'Msg & data rates may apply. Reply STOP to end, HELP for help.'
  );
}

export function spanishConsentWording(storeName: string): string {
  return `Sí, ${storeName} puede enviar mensajes de texto automáticos de publicidad sobre premios y ofertas a este número. No tengo que aceptar para comprar ni para ganar puntos. La frecuencia varía. Pueden aplicarse tarifas de mensajes y datos. Responde STOP para cancelar o HELP para recibir ayuda.`;
}
