import { once } from 'node:events';
import { connect, type IncomingHttpHeaders } from 'node:http2';
import { ServiceError } from '../service-error';

const TIMEOUT_MS = 8000;

export interface AppleAccount {
  typeId: string;
  teamId: string;
  pushUrl: string;
  /** These three are PEM. */
  cert: string;
  key: string;
  wwdr: string;
}

interface Field {
  label: string;
  value: string | number;
}

interface StoreCard {
  serialNumber: string;
  title: string;
  /** As `#rrggbb`. */
  color: string;
  webServiceURL: string;
  authenticationToken: string;
  primary: Field;
  secondary?: Field;
  /** Without one the pass is void. */
  qrCode?: string;
  pictures: Record<string, Buffer>;
}

function colorsOn(
  hex: string,
): Record<'backgroundColor' | 'foregroundColor' | 'labelColor', string> {
  const [red = 0, green = 0, blue = 0] = Buffer.from(hex.slice(1), 'hex');
  const isPale = 0.299 * red + 0.587 * green + 0.114 * blue > 140;
  const ink = isPale ? 'rgb(0, 0, 0)' : 'rgb(255, 255, 255)';
  return {
    backgroundColor: `rgb(${red}, ${green}, ${blue})`,
    foregroundColor: ink,
    labelColor: ink,
  };
}

export async function signPass(account: AppleAccount, card: StoreCard): Promise<Buffer> {
  const { PassType, PKPass } = await import('passkit-generator');
  const { serialNumber, title, webServiceURL, authenticationToken, primary, secondary, qrCode } =
    card;
  const pass = new PKPass(
    card.pictures,
    { wwdr: account.wwdr, signerCert: account.cert, signerKey: account.key },
    {
      ...{ serialNumber, webServiceURL, authenticationToken, ...colorsOn(card.color) },
      formatVersion: 1,
      passTypeIdentifier: account.typeId,
      teamIdentifier: account.teamId,
      organizationName: title,
      description: title,
      logoText: title,
      sharingProhibited: true,
      voided: !qrCode,
    },
  );
  const face = new PassType('storeCard');
  face.primaryFields.push({ key: 'primary', ...primary });
  if (secondary) face.secondaryFields.push({ key: 'secondary', ...secondary });
  pass.types.push(face);
  if (qrCode) pass.setBarcodes({ format: 'PKBarcodeFormatQR', message: qrCode, altText: qrCode });
  return pass.getAsBuffer();
}

/** The push is empty: it only makes the iPhone ask what has changed. */
export async function pushPassUpdate(
  { pushUrl, cert, key, typeId }: AppleAccount,
  pushToken: string,
): Promise<'sent' | 'gone'> {
  const session = connect(pushUrl, { cert, key });
  const request = session.request({
    ':method': 'POST',
    ':path': `/3/device/${pushToken}`,
    'apns-topic': typeId,
  });
  session.on('error', (error: Error) => request.destroy(error));
  const answered = once(request.end('{}'), 'response', { signal: AbortSignal.timeout(TIMEOUT_MS) });
  const [headers] = (await answered
    .catch(() => Promise.reject(new ServiceError('Apple', 'no_answer')))
    .finally(() => session.destroy())) as IncomingHttpHeaders[];
  const status = Number(headers?.[':status']);
  if (status === 200) return 'sent';
  if (status === 410) return 'gone';
  throw new ServiceError('Apple', status === 400 ? 'refused' : 'server_error', { status });
}
