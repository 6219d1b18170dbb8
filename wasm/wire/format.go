package wire

import (
	"math"
	"strconv"
	"strings"
)

// Count writes a whole number with its thousands grouped: 231,492.
func Count(n int) HTML { return Fixed(float64(n), 0) }

// Fixed writes x with the given number of decimals and a true minus sign.
func Fixed(x float64, decimals int) HTML {
	text := strconv.FormatFloat(math.Abs(x), 'f', decimals, 64)
	whole, _, _ := strings.Cut(text, ".")
	for at := len(whole) - 3; at > 0; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	if x < 0 && strings.Trim(text, "0.") != "" {
		text = "−" + text
	}
	return HTML(text)
}

var superscripts = strings.NewReplacer("-", "⁻", "0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹")

// PowerOfTen writes 10ⁿ.
func PowerOfTen(n int) HTML { return HTML("10" + superscripts.Replace(strconv.Itoa(n))) }

// Short writes x to three significant digits, or to the unit if it has more.
func Short(x float64) HTML {
	if x == 0 || math.IsNaN(x) || math.IsInf(x, 0) {
		return Fixed(x, 0)
	}
	digits, exponent, _ := strings.Cut(strconv.FormatFloat(x, 'e', 2, 64), "e")
	power, _ := strconv.Atoi(exponent)
	if power < -4 || power > 8 {
		return HTML(strings.Replace(digits, "-", "−", 1)) + "×" + PowerOfTen(power)
	}
	return Fixed(x, max(0, 2-power))
}

// Given writes a number that the reader set, with just the decimals that it has (six at most).
func Given(x float64) HTML {
	if digits, power, tiny := strings.Cut(string(Short(x)), "×"); tiny && math.Abs(x) < 1e-4 && math.Abs(x) > 1e-13 {
		return HTML(strings.TrimSuffix(strings.TrimRight(digits, "0"), ".") + "×" + power)
	}
	return HTML(strings.TrimSuffix(strings.TrimRight(string(Fixed(x, 6)), "0"), "."))
}

// Percent writes a share of 1 as a percentage.
func Percent(share float64, decimals int) HTML { return Fixed(100*share, decimals) + "%" }

// Listed writes numbers as Given does, between commas.
func Listed(numbers []float64) HTML {
	texts := make([]string, len(numbers))
	for i, x := range numbers {
		texts[i] = string(Given(x))
	}
	return HTML(strings.Join(texts, ", "))
}

// Operand brackets a written number if it is negative, so that it can follow an operator.
func Operand(number HTML) HTML {
	if strings.HasPrefix(string(number), "−") {
		return "(" + number + ")"
	}
	return number
}
