export const LOOPBACK = '127.0.0.1';

/** Links hold the port, so it is the same each time unless asked. */
export const USUAL_PORT = 4300;
