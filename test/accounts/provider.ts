import { createHash, generateKeyPairSync, randomUUID, sign } from 'node:crypto';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { close, listen } from '../support/loopback.js';

const { privateKey, publicKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
const encoded = (part) => Buffer.from(JSON.stringify(part)).toString('base64url');

/** An OpenID Connect provider that signs in whoever `claims` describes, and checks its client. */
export class Provider {
  url;
  claims = {};
  /** What only the UserInfo endpoint tells. */
  userInfo = {};
  authMethod = 'client_secret_basic';
  private grants = new Map();
  private server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, this.url);
    if (pathname === '/authorize') {
      return response.writeHead(302, { Location: this.authorize(searchParams) }).end();
    }
    const answers = {
      '/.well-known/openid-configuration': () => this.metadata(),
      '/jwks': () => ({ keys: [publicKey.export({ format: 'jwk' })] }),
      '/userinfo': () => ({ sub: this.claims.sub, ...this.userInfo }),
      '/token': async () => this.token(new URLSearchParams(await text(request)), request.headers),
    };
    const body = (await answers[pathname]?.()) ?? { error: 'invalid_grant' };
    response.writeHead(body.error ? 400 : 200, { 'Content-Type': 'application/json' });
    response.end(JSON.stringify(body));
  });

  get env() {
    return { OIDC_ISSUER: this.url, OIDC_CLIENT_ID: 'spillway', OIDC_CLIENT_SECRET: 'secret' };
  }

  async start() {
    this.url = await listen(this.server, this.url && Number(new URL(this.url).port));
    return this;
  }

  stop() {
    return close(this.server);
  }

  private metadata() {
    return {
      issuer: this.url,
      authorization_endpoint: `${this.url}/authorize`,
      token_endpoint: `${this.url}/token`,
      userinfo_endpoint: `${this.url}/userinfo`,
      jwks_uri: `${this.url}/jwks`,
      token_endpoint_auth_methods_supported: [this.authMethod],
      id_token_signing_alg_values_supported: ['RS256'],
    };
  }

  private authorize(query) {
    const code = randomUUID();
    this.grants.set(code, Object.fromEntries(query));
    return `${query.get('redirect_uri')}?${new URLSearchParams({ code, state: query.get('state') })}`;
  }

  private token(form, { authorization }) {
    const grant = this.grants.get(form.get('code'));
    this.grants.delete(form.get('code'));
    const isClient =
      this.authMethod === 'client_secret_basic'
        ? authorization === `Basic ${btoa('spillway:secret')}`
        : form.get('client_secret') === 'secret';
    const challenge = createHash('sha256').update(form.get('code_verifier')).digest('base64url');
    if (!isClient || challenge !== grant?.code_challenge) return undefined;
    if (form.get('redirect_uri') !== grant.redirect_uri) return undefined;

    const iat = Math.floor(Date.now() / 1000);
    const usual = { iss: this.url, aud: 'spillway', iat, exp: iat + 300, nonce: grant.nonce };
    const signed = `${encoded({ alg: 'RS256' })}.${encoded({ ...usual, ...this.claims })}`;
    const signature = sign('sha256', Buffer.from(signed), privateKey).toString('base64url');
    return { token_type: 'Bearer', access_token: 'access', id_token: `${signed}.${signature}` };
  }
}
