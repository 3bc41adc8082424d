/** The keys at the top of a `.peril` file that are no title. */
export const ownKeys = ["$schema", "$language", "$dates", "$pictures"];
