/** How many milliseconds a wheel turns in the elements and on a server. */
export const usualSpinTime = 3600;
