// Counts from the seconds that it is given, so the browser's clock need not be right.
export default {
  template: `<span role="timer">{{ shown }}</span>`,
  props: { seconds: Number },
  data() {
    return { left: this.seconds };
  },
  computed: {
    shown() {
      const left = Math.max(0, Math.ceil(this.left));
      const [hours, minutes] = [Math.floor(left / 3600), Math.floor(left / 60) % 60];
      const padded = (number) => String(number).padStart(2, "0");
      return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(left % 60)} left`;
    },
  },
  mounted() {
    const ends = Date.now() + 1000 * this.seconds;
    this.ticking = setInterval(() => (this.left = (ends - Date.now()) / 1000), 500);
  },
  unmounted() {
    clearInterval(this.ticking);
  },
};
