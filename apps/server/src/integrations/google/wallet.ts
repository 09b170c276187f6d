import { importPKCS8, SignJWT, type JWTPayload } from 'jose';
import * as z from 'zod/mini';
import { createHttp, type Endpoint, type Http } from '../http';
import { nullIf } from '../service-error';

const SCOPE = 'https://www.googleapis.com/auth/wallet_object.issuer';
const MAX_BALANCE = 2 ** 31 - 1;
const keyFileSchema = z.object({
  client_email: z.string(),
  private_key: z.string(),
  token_uri: z.string(),
});

export interface GoogleAccount extends Endpoint {
  issuerId: string;
  /** A service account's JSON key. */
  keyFile: string;
}

export interface GoogleCard {
  id: string;
  /** Shared by all cards with its id. */
  design: { id: string; title: string; color: string; logoUrl: string };
  /** Without one the card is inactive. */
  holder?: { name: string; code: string };
  balance: { label: string; value: number };
}

export interface GoogleWallet {
  /** Creates it, or brings it up to date. */
  save(card: GoogleCard): Promise<void>;
  saveLink(card: GoogleCard, origin: string): Promise<string>;
}

/** For one task: it fetches one access token, and never renews it. */
export function createGoogleWallet(
  { issuerId, keyFile, baseUrl }: GoogleAccount,
  now: Date,
): GoogleWallet {
  const readKey = (): z.output<typeof keyFileSchema> => keyFileSchema.parse(JSON.parse(keyFile));
  const options = { service: 'Google Wallet', accountId: issuerId, requestsPerSecond: 15 };
  const idsOf = ({ id, design }: GoogleCard): { id: string; classId: string } => ({
    id: `${issuerId}.${id}`,
    classId: `${issuerId}.${design.id}`,
  });
  const savedDesigns = new Set<string>();
  let signedIn: Promise<Http> | undefined;

  async function sign(claims: JWTPayload): Promise<string> {
    const key = readKey();
    return new SignJWT(claims)
      .setProtectedHeader({ alg: 'RS256', typ: 'JWT' })
      .setIssuer(key.client_email)
      .setIssuedAt(now)
      .sign(await importPKCS8(key.private_key, 'RS256'));
  }

  async function signIn(): Promise<Http> {
    const { token_uri: aud } = readKey();
    const assertion = await sign({
      scope: SCOPE,
      aud,
      exp: Math.floor(now.getTime() / 1000) + 3600,
    });
    const { access_token: token } = await createHttp({ ...options, baseUrl: aud, headers: {} })({
      path: '',
      body: new URLSearchParams({
        grant_type: 'urn:ietf:params:oauth:grant-type:jwt-bearer',
        assertion,
      }),
      reply: z.object({ access_token: z.string() }),
    });
    return createHttp({ ...options, baseUrl, headers: { authorization: `Bearer ${token}` } });
  }

  async function upsert(
    kind: string,
    body: { id: string } & Record<string, unknown>,
    onCreate = {},
  ): Promise<void> {
    const http = await (signedIn ??= signIn());
    const [path, reply] = [`/walletobjects/v1/${kind}`, z.object({})];
    const patched = await http({ method: 'PATCH', path: `${path}/${body.id}`, body, reply }).catch(
      nullIf('not_found'),
    );
    if (!patched) await http({ path, body: { ...body, ...onCreate }, reply });
  }

  return {
    async save(card) {
      const { design, holder, balance } = card;
      const { id, classId } = idsOf(card);
      if (!savedDesigns.has(classId)) {
        await upsert('loyaltyClass', {
          id: classId,
          issuerName: design.title,
          programName: design.title,
          programLogo: { sourceUri: { uri: design.logoUrl } },
          hexBackgroundColor: design.color,
          reviewStatus: 'UNDER_REVIEW',
        });
        savedDesigns.add(classId);
      }
      const fields = {
        id,
        state: holder ? 'ACTIVE' : 'INACTIVE',
        accountId: holder?.code ?? '-',
        accountName: holder?.name ?? '-',
        barcode: { type: 'QR_CODE', value: holder?.code ?? '-' },
        loyaltyPoints: {
          label: balance.label,
          balance: { int: Math.min(balance.value, MAX_BALANCE) },
        },
      };
      await upsert('loyaltyObject', fields, { classId });
    },

    async saveLink(card, origin) {
      const payload = { loyaltyObjects: [idsOf(card)] };
      return `https://pay.google.com/gp/v/save/${await sign({ aud: 'google', typ: 'savetowallet', origins: [origin], payload })}`;
    },
  };
}
