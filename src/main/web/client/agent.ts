import { getCACertificates, setDefaultCACertificates } from 'node:tls';
import { EnvHttpProxyAgent, type Dispatcher } from 'undici';

// An institution that inspects its traffic puts its certificate in the system's store, which Node does not read unasked.
setDefaultCACertificates([...getCACertificates('default'), ...getCACertificates('system')]);

/** Connects through the environment's proxy. */
export const openAgent = (options?: EnvHttpProxyAgent.Options): Dispatcher => new EnvHttpProxyAgent(options);
