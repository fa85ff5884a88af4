package dev.rollbook.games.calculator.web;

import dev.rollbook.doors.web.api.GameOnWeb;
import dev.rollbook.games.calculator.CalculationView;
import dev.rollbook.games.calculator.rules.CalculatorRules;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;

@Controller
class CalculatorPages extends GameOnWeb {
    CalculatorPages() {
        super(CalculatorRules.TYPE, "/calculator", CalculationView.class);
    }

    @GetMapping("/calculator")
    String calculator() {
        return "games/calculator/page";
    }
}
