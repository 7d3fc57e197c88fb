// Loaded with `--import`, this starts a program's clock at the local time in TEST_DATE.
const RealDate = Date;
const shift = new RealDate(process.env.TEST_DATE).getTime() - RealDate.now();
const now = () => RealDate.now() + shift;

globalThis.Date = new Proxy(RealDate, {
  construct: (_, args) => new RealDate(...(args.length > 0 ? args : [now()])),
  get: (_, key) => (key === 'now' ? now : RealDate[key]),
});
