/** Some servers quote the credential that they refuse. */
export const redact = (words: string, secret: string | undefined): string =>
  secret ? words.replaceAll(secret, '…') : words;
