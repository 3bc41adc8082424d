// The demo's own text, by its English. The translations are model-written.
const order = ["es", "fr", "de", "pt", "id"];
// prettier-ignore
const texts = {
  "Word Peril: three word games": ["Word Peril: tres juegos de palabras", "Word Peril : trois jeux de mots", "Word Peril: drei Wortspiele", "Word Peril: três jogos de palavras", "Word Peril: tiga permainan kata"],
  "Pick a game": ["Elige un juego", "Choisissez un jeu", "Wähle ein Spiel", "Escolha um jogo", "Pilih permainan"],
  "A letter-guessing show for a party, a class or one player, with or without a wheel.": [
    "Un concurso de adivinar letras para una fiesta, una clase o una sola persona, con o sin ruleta.",
    "Un jeu de lettres à deviner, pour une fête, une classe ou une seule personne, avec ou sans roue.",
    "Eine Buchstaben-Rateshow für eine Feier, eine Klasse oder eine Person, mit oder ohne Rad.",
    "Um programa de adivinhar letras para uma festa, uma turma ou uma só pessoa, com ou sem roleta.",
    "Kuis tebak huruf untuk pesta, kelas, atau satu pemain, dengan atau tanpa roda."],
  "Make your own": ["Crea el tuyo", "Créez le vôtre", "Selbst machen", "Crie o seu", "Buat sendiri"],
  "Join with a code": ["Entrar con un código", "Rejoindre avec un code", "Mit Code beitreten", "Entrar com um código", "Gabung dengan kode"],
  "For teachers": ["Para docentes", "Pour les enseignants", "Für Lehrkräfte", "Para professores", "Untuk guru"],
  "The manual": ["El manual (en inglés)", "Le manuel (en anglais)", "Das Handbuch (Englisch)", "O manual (em inglês)", "Panduan (bahasa Inggris)"],
  "You get the first letter. Find the rest in a few tries.": [
    "Tienes la primera letra. Encuentra las demás en pocos intentos.",
    "La première lettre est donnée. Trouvez les autres en quelques essais.",
    "Du bekommst den ersten Buchstaben. Finde den Rest in wenigen Versuchen.",
    "Você recebe a primeira letra. Descubra as outras em poucas tentativas.",
    "Huruf pertama sudah diberikan. Temukan sisanya dalam beberapa tebakan."],
  "For children: type the falling words before they land.": [
    "Para niños: escribe las palabras antes de que toquen el suelo.",
    "Pour les enfants : tapez les mots avant qu’ils touchent le sol.",
    "Für Kinder: Tippe die fallenden Wörter, bevor sie landen.",
    "Para crianças: digite as palavras antes que cheguem ao chão.",
    "Untuk anak-anak: ketik kata yang jatuh sebelum mendarat."],
  Play: ["Jugar", "Jouer", "Spielen", "Jogar", "Main"],
  Enter: ["Intro", "Entrée", "Eingabe", "Enter", "Enter"],
  "For developers": ["Para programadores", "Pour les développeurs", "Für Entwickler", "Para programadores", "Untuk pengembang"],
  "Embedding and theming": ["Integración y temas", "Intégration et thèmes", "Einbetten und gestalten", "Incorporação e temas", "Penyematan dan tema"],
  "The engine alone": ["Solo el motor", "Le moteur seul", "Nur die Engine", "Só o motor", "Mesinnya saja"],
  "All games": ["Todos los juegos", "Tous les jeux", "Alle Spiele", "Todos os jogos", "Semua permainan"],
  Homework: ["Deberes", "Devoirs", "Hausaufgabe", "Tarefa", "PR"],
  "Class record": ["Registro de la clase", "Suivi de la classe", "Klassenübersicht", "Registro da turma", "Catatan kelas"],
  Games: ["Juegos", "Jeux", "Spiele", "Jogos", "Permainan"],
  Interface: ["Interfaz", "Interface", "Oberfläche", "Interface", "Antarmuka"],
};

export const translate = (english, language) => texts[english]?.[order.indexOf(language)] ?? english;
